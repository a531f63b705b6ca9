import type { chain as english } from '../en/chain.js';

export const chain: Record<keyof typeof english, string> = {
  'CHAIN.convert.false':
    'Her satırın baytlarını bir float satırına kopyalıyorsunuz; oysa her tam sayı float’a çevrilmelidir.',
  CHAIN_AXES: 'Her (x, y, z) değerini ({value}) yapıyorsunuz.',
  'CHAIN.flipV.true': 'Her (u, v) değerini (u, 1 − v) yapıyorsunuz; oysa glTF’de v = 0 resmin üst kenarıdır.',
  CHAIN_SCALE: 'Her değeri {value} ile çarpıyorsunuz.',
  'CHAIN.quaternion.wxyz': 'Dört sayıyı w, x, y, z sayıyorsunuz; glTF x, y, z, w sırasıyla saklar.',
  'CHAIN.quaternion.yzwx': 'Dört sayının sonuncusunu başa alıyorsunuz; glTF x, y, z, w sırasıyla saklar.',
  'CHAIN.transposed.true': 'Her matrisi satır satır okuyorsunuz; glTF sütun sütun saklar.',
  'CHAIN.primitives.first': 'Her mesh’in yalnızca ilk primitive’ini çiziyorsunuz.',
  'CHAIN.baseVertex.mesh':
    'Bir mesh’in primitive’lerinin vertex’lerini index’leri kaydırmadan birleştiriyorsunuz; her biri birleşik buffer’ın başından çiziliyor.',
  'CHAIN.baseVertex.model':
    'Tüm mesh’lerin vertex’lerini index’leri kaydırmadan birleştiriyorsunuz; her primitive birleşik buffer’ın başından çiziliyor.',
  'CHAIN.indexBuffer.mesh': 'Her primitive, index’lerini mesh’inin son primitive’inin bufferView’undan okuyor.',
  'CHAIN.indexBuffer.model': 'Her primitive, index’lerini modelin son primitive’inin bufferView’undan okuyor.',
  'CHAIN.texCoord.first': 'Material hangi kümeyi belirtirse belirtsin, temel renk dokusunu TEXCOORD_0 ile okuyorsunuz.',
  'CHAIN.textureTransform.false':
    'Temel renk dokusunu KHR_texture_transform olmadan, UV’leri saklandığı gibi kullanarak okuyorsunuz.',
  'CHAIN.morph.absolute':
    'Her morph hedefine konum içeriyormuş gibi geçiş yapıyorsunuz; oysa hedef, eklenecek farkları içerir.',
  'CHAIN.morph.skipped': 'Morph hedeflerini atlayıp temel şekli çiziyorsunuz.',
  'CHAIN.defaultWeights.false': 'Morph ağırlıklarını 0’dan başlatıyor, mesh ve node’lardakileri yok sayıyorsunuz.',
  'CHAIN.morphNormals.false': 'Konumlara morph uyguluyor, temel normal ve tangent’ları koruyorsunuz.',
  'CHAIN.reindexed.true':
    'Vertex’leri index’lerin kullandığı sırayla yeniden numaralıyor, morph hedeflerini eski sırada bırakıyorsunuz.',
  'CHAIN.skin.skipped': 'Skin’i atlıyor, skin’li her mesh’i kendi node’uyla yerleştiriyorsunuz.',
  'CHAIN.skin.withNode': 'Joint’ler mesh’i zaten dünyaya taşımışken ardından mesh’in kendi node’unu da uyguluyorsunuz.',
  'CHAIN.inverseBind.ignored': 'Her joint’in dünya matrisini inverse bind matrisi olmadan kullanıyorsunuz.',
  'CHAIN.inverseBind.reversed': 'Her joint için inverseBind × world hesaplıyorsunuz; doğrusu world × inverseBind.',
  'CHAIN.joints.nodes': 'JOINTS değerlerini node index’i sayıyorsunuz; oysa bunlar skin.joints içindeki sıralardır.',
  'CHAIN.joints.sorted': 'Joint’leri skin.joints sırasıyla değil, node sırasıyla diziyorsunuz.',
  'CHAIN.ancestors.false':
    'Her joint’in dünya matrisini en üstteki joint’ten başlatıyor, üstündeki node’ları atlıyorsunuz.',
  CHAIN_INFLUENCES: 'Her vertex’in joint’lerinden yalnızca ilk {value} tanesini tutuyorsunuz.',
  'CHAIN.renormalize.true': 'Tuttuğunuz ağırlıkları toplamı 1 olacak biçimde ölçekliyorsunuz.',
  'CHAIN.restPose.false':
    'Animasyon oynamazken joint matrislerini birim matris bırakıyorsunuz; oysa node’ların o zaman da bir pozu vardır.',
  'CHAIN.rotations.slerp':
    'Dönüş anahtarları arasında saklandıkları gibi slerp yapıyorsunuz; iç çarpımları negatifse bu, uzun yoldan döner.',
  'CHAIN.rotations.lerp':
    'Dönüş anahtarlarını sayı sayı karıştırıyorsunuz; iç çarpımları negatifse bu, uzun yoldan döner.',
  'CHAIN.cubicSpline.tangentsAsKeys':
    'CUBICSPLINE sampler’larını LINEAR gibi okuyor, böylece tanjantlarını değer sayıyorsunuz.',
  'CHAIN.cubicSpline.linear': 'CUBICSPLINE sampler’larının değerlerini tanjantları olmadan doğrusal karıştırıyorsunuz.',
  'CHAIN.step.false':
    'STEP sampler’larının anahtarları arasında geçiş yapıyorsunuz; oysa her anahtar sabit tutulmalıdır.',
  'CHAIN.animated.afterRest':
    'Node’un dinlenme dönüşümünü örneklenen değerlerle çarpıyorsunuz; oysa bu değerler onun yerine geçmelidir.',
  'CHAIN.animated.byPart':
    'Örneklenen her öteleme, dönüş ve ölçeği node’unkiyle birleştiriyorsunuz; oysa onun yerine geçmelidir.',
  'CHAIN.animated.restTwice': 'Animasyonlu her node’a pozunu veriyor, ardından dinlenme dönüşümünü de uyguluyorsunuz.',
  'CHAIN.nodes.false': 'Dosyadaki her mesh’i kendi uzayında bir kez çiziyor, node’lara hiç bakmıyorsunuz.',
  'CHAIN.localTransform.trs': 'translation, rotation ve scale’i okuyor, node.matrix’i yok sayıyorsunuz.',
  'CHAIN.localTransform.matrix': 'node.matrix’i okuyor; translation, rotation ve scale’i yok sayıyorsunuz.',
  'CHAIN.nodeMatrix.rows': 'node.matrix’i satır satır okuyorsunuz; glTF sütun sütun saklar.',
  'CHAIN.nodeQuaternion.wxyz': 'node.rotation’ı w, x, y, z sayıyorsunuz; oysa sırası x, y, z, w.',
  'CHAIN.nodeQuaternion.yzwx': 'node.rotation’ı y, z, w, x sayıyorsunuz; oysa sırası x, y, z, w.',
  CHAIN_TRS_ORDER: 'Node’un öteleme, dönüş ve ölçeğini {value} sırasıyla çarpıyorsunuz; doğrusu TRS.',
  'CHAIN.parents.ignored': 'Her node’un kendi dönüşümünü dünya matrisi sayıyor, üst node’larını atlıyorsunuz.',
  'CHAIN.parents.reversed': 'Her node için local × parent hesaplıyorsunuz; doğrusu parent × local.',
  'CHAIN.divide.true': 'Ardından her konum, GPU’da olduğu gibi kendi w değerine bölünüyor.',
  'CHAIN.mirror.false':
    'Aynalayan bir node altında ön yüzü saat yönünün tersi sayıyorsunuz; oysa orada ön yüz saat yönündedir.',
  'CHAIN.normalMatrix.model': 'Normalleri dünya matrisinin ters devriğiyle değil, kendisiyle dönüştürüyorsunuz.',
  'CHAIN.normalMatrix.none': 'Normallere node’un dönüşümünü uygulamıyorsunuz.',
  CHAIN_WORLD_AXES: 'Poz verilmiş sahnedeki her (x, y, z) değerini ({value}) yapıyorsunuz.',
  CHAIN_WORLD_SCALE: 'Tüm sahneyi {value} ile ölçekliyorsunuz; glTF’nin birimi metredir.',
  'CHAIN.excerpt': 'Bir alıntıda tek node vardır; skin, morph veya animasyon yoktur. Bu yüzden burada görünmeyebilir.',
  'CHAIN.unseen': 'Bu pozda bu hiçbir şeyi değiştirmiyor.',
};
