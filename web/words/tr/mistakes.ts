import type { mistakes as english } from '../en/mistakes.js';

const jointTypes = 'JOINTS, UNSIGNED_BYTE veya UNSIGNED_SHORT olabilir. componentType değerine göre okuyun.';
const bothOffsets = 'bufferView.byteOffset + accessor.byteOffset konumundan başlayın.';

export const mistakes: Record<keyof typeof english, string> = {
  'mistake.stride-ignored': 'Stride yok sayılmış',
  'mistake.stride-ignored.cause':
    'Loader bir elemanın boyutu kadar ilerliyor ya da byteStride değerini accessor’da arıyor. Oysa bu satırlar interleaved veya dolgulu.',
  'mistake.stride-ignored.fix':
    'bufferView.byteStride varsa o kadar ilerleyin; eleman boyutunu yalnızca o yoksa kullanın.',
  'mistake.float-assumed': 'Float varsayılmış',
  'mistake.float-assumed.cause':
    'Loader her attribute’u 32 bitlik float sayıyor. Oysa renkler, UV’ler, ağırlıklar ve kuantize konumlar 8 veya 16 bitlik tam sayı olabilir.',
  'mistake.float-assumed.fix':
    'accessor.componentType değerine göre okuyun ve accessor.normalized değerini dikkate alın.',
  'mistake.joints-u16-assumed': 'Joint’ler u16 okunmuş',
  'mistake.joints-u16-assumed.cause':
    'Loader, JOINTS değerlerini 16 bitlik tam sayı sayıyor, oysa bunlar 8 bitlik: iki joint birleşip var olmayan bir joint’e dönüşüyor.',
  'mistake.joints-u16-assumed.fix': jointTypes,
  'mistake.joints-u8-assumed': 'Joint’ler u8 okunmuş',
  'mistake.joints-u8-assumed.cause':
    'Loader, JOINTS değerlerini 8 bitlik tam sayı sayıyor, oysa bunlar 16 bitlik: her iki joint’ten biri 0 oluyor.',
  'mistake.joints-u8-assumed.fix': jointTypes,
  'mistake.index-u16-assumed': 'Index’ler u16 okunmuş',
  'mistake.index-u16-assumed.cause':
    'Loader tüm index’leri 16 bitlik sayıyor. 32 bitlik bir index’i kendisi ve bir 0 olarak ikiye bölüyor ya da 8 bitlik iki index’i birleştiriyor.',
  'mistake.index-u16-assumed.fix':
    'Index’ler 8, 16 veya 32 bitlik olabilir. accessor.componentType değerini çizim çağrısına iletin.',
  'mistake.index-u32-assumed': 'Index’ler u32 okunmuş',
  'mistake.index-u32-assumed.cause':
    'Loader tüm index’leri 32 bitlik sayıyor; daha dar olanları birleştirip son vertex’in çok ötesinde sayılar üretiyor.',
  'mistake.index-u32-assumed.fix':
    'Index’ler 8, 16 veya 32 bitlik olabilir. componentType değerine göre okuyup genişletin.',
  'mistake.index-narrowed': 'Index’ler 16 bite kırpılmış',
  'mistake.index-narrowed.cause':
    'Index’ler doğru okunuyor, ancak ardından 16 bitte saklanıyor; böylece 65.536 değeri 0 oluyor. Yalnızca büyük mesh’ler bozulur.',
  'mistake.index-narrowed.fix': 'Bir primitive’de 65.535’ten fazla vertex varsa index’leri 32 bit olarak tutun.',
  'mistake.accessor-offset-dropped': 'Accessor offset’i unutulmuş',
  'mistake.accessor-offset-dropped.cause':
    'Loader, bufferView’un başından başlayıp accessor.byteOffset değerini unutuyor; böylece bir view’daki her accessor ilkinin verisini okuyor.',
  'mistake.accessor-offset-dropped.fix': bothOffsets,
  'mistake.view-offset-dropped': 'View offset’i unutulmuş',
  'mistake.view-offset-dropped.cause': 'Loader, buffer’ın başından sayıyor ve bufferView.byteOffset değerini unutuyor.',
  'mistake.view-offset-dropped.fix': bothOffsets,
  'mistake.offset-from-file': 'Offset’ler dosya başından sayılmış',
  'mistake.offset-from-file.cause': 'Loader, GLB’nin ilk baytından sayıyor; başlığı ve JSON’u veri olarak okuyor.',
  'mistake.offset-from-file.fix':
    'Buffer, BIN chunk’ının başlığından sonra başlar: 12 + 8 + JSON chunk’ının uzunluğu + 8 konumunda.',
  'mistake.mode-ignored': 'Mod yok sayılmış',
  'mistake.mode-ignored.cause':
    'Loader her şeyi üçgen listesi olarak çiziyor, oysa bu primitive bir strip, bir fan, çizgiler veya noktalardan oluşuyor.',
  'mistake.mode-ignored.fix':
    'primitive.mode değerini çizim çağrısına iletin. 4, yani TRIANGLES, yalnızca varsayılan değerdir.',
  'mistake.indices-ignored': 'Index’ler yok sayılmış',
  'mistake.indices-ignored.cause': 'Loader, vertex’leri saklandıkları sırayla birleştiriyor.',
  'mistake.indices-ignored.fix': 'primitive.indices varsa index’li çizim çağrısı yapın.',
  'mistake.indices-assumed': 'Index olduğu varsayılmış',
  'mistake.indices-assumed.cause': 'Loader her zaman index’li çizim çağrısı yapıyor, oysa bu primitive’de index yok.',
  'mistake.indices-assumed.fix': 'primitive.indices isteğe bağlıdır. Yoksa vertex’leri sırayla çizin.',
  'mistake.normalized-ignored': 'Normalize edilmemiş',
  'mistake.normalized-ignored.cause':
    'Loader saklanan tam sayıları olduğu gibi kullanıyor: 255 değeri 1.0 yerine 255.0 sayılıyor.',
  'mistake.normalized-ignored.fix':
    'accessor.normalized true ise türün en büyük değerine bölün ve sonucu alttan -1 ile sınırlayın.',
  'mistake.normalized-always': 'Hep normalize edilmiş',
  'mistake.normalized-always.cause':
    'Loader her tam sayı attribute’unu normalize ediyor; düz sayı olan joint’leri ve kuantize konumları bile.',
  'mistake.normalized-always.fix': 'Yalnızca accessor.normalized true ise normalize edin.',
  'mistake.count-from-view': 'Count, view uzunluğundan alınmış',
  'mistake.count-from-view.cause':
    'Loader, bufferView.byteLength değerini eleman boyutuna bölüyor, oysa bir view başka veriler de içerebilir.',
  'mistake.count-from-view.fix': 'accessor.count kadar eleman okuyun.',
  'mistake.count-as-triangles': 'Count, üçgen sayısı sanılmış',
  'mistake.count-as-triangles.cause':
    'Loader, index’lerin count değerini 3 ile çarpıyor ve ardından ne geliyorsa onu da okuyor.',
  'mistake.count-as-triangles.fix': 'accessor.count zaten index sayısıdır.',
  'mistake.sparse-skipped': 'Sparse atlanmış',
  'mistake.sparse-skipped.cause':
    'Loader temel veriyi veya sıfırları okuyor, sparse değişikliklerini ise hiç uygulamıyor.',
  'mistake.sparse-skipped.fix':
    'Okuduktan sonra, sparse.indices ile belirtilen satırların üzerine sparse.values değerlerini yazın.',
  'mistake.compression-skipped': 'Sıkıştırma çözülmemiş',
  'mistake.compression-skipped.cause': 'Loader, meshopt veya Draco akışını düz veriymiş gibi okuyor.',
  'mistake.compression-skipped.fix':
    'Önce akışı çözün ya da extensionsRequired içinde desteklemediğiniz bir uzantı bulunan dosyaları reddedin.',
  'mistake.filter-skipped': 'Meshopt filtresi atlanmış',
  'mistake.filter-skipped.cause':
    'Loader akışı çözüyor, ancak filtresini çalıştırmıyor; böylece normaller, rotasyonlar veya float’lar kodlanmış hâlde kalıyor.',
  'mistake.filter-skipped.fix': 'Uzantıda belirtilen filtreyi çözülmüş baytlara uygulayın.',
  'mistake.transform-skipped': 'Node dönüşümü atlanmış',
  'mistake.transform-skipped.cause':
    'Loader, mesh’leri node’ları olmadan çiziyor. Parçalar orijinde üst üste yığılıyor, kuantize olanlar da yanlış boyutta çıkıyor.',
  'mistake.transform-skipped.fix':
    'Node’un dünya matrisiyle çarpın: bu matris, kendi dönüşümüyle tüm üst node’larının dönüşümlerinin bileşimidir.',
  'mistake.big-endian': 'Big-endian okunmuş',
  'mistake.big-endian.cause':
    'Loader en anlamlı baytı başta kabul ederek okuyor; Java’da ByteBuffer, JavaScript’te veri görünümleri varsayılan olarak böyle çalışır.',
  'mistake.big-endian.fix': 'Little-endian okuyun: glTF’nin tamamı böyledir.',
  'mistake.tangent-as-vec3': 'TANGENT, VEC3 okunmuş',
  'mistake.tangent-as-vec3.cause':
    'Loader, tangent’ı üç sayıdan ibaret sanıyor. w kayboluyor; bitişik dizilmiş bir view’da okuma her satırda bir float kayıyor.',
  'mistake.tangent-as-vec3.fix': 'TANGENT bir VEC4’tür: bir yön ve bitangent’ın işareti.',
  'mistake.matrix-padding-ignored': 'Matris dolgusu yok sayılmış',
  'mistake.matrix-padding-ignored.cause':
    'Loader matris sütunlarını bitişik kabul ediyor, oysa her sütun 4 baytın katı olan bir konumda başlar.',
  'mistake.matrix-padding-ignored.fix':
    '8 bitlik MAT2 ve MAT3 ile 16 bitlik MAT3’te her sütunu 4 baytın katına tamamlayın.',
  'mistake.v-flipped': 'V ters çevrilmiş',
  'mistake.v-flipped.cause':
    'Loader, OBJ ve OpenGL alışkanlığıyla 1 − v hesaplıyor ya da resmi yüklerken ters çeviriyor.',
  'mistake.v-flipped.fix': 'UV’leri ve resmi olduğu gibi kullanın: (0, 0) resmin sol üst köşesidir.',
  'mistake.parents-ignored': 'Üst node’lar yok sayılmış',
  'mistake.parents-ignored.cause': 'Loader her node’un kendi dönüşümünü, üstündeki node’larınkiler olmadan kullanıyor.',
  'mistake.parents-ignored.fix': 'Sahnenin köklerinden aşağı inin: world = parent × local.',
  'mistake.parents-ignored.tell': 'Ağacın üstündeki parçalar yerinde, derindekiler orijinin yakınında toplanır.',
  'mistake.first-primitive-only': 'Yalnızca ilk primitive',
  'mistake.first-primitive-only.cause':
    'Loader her mesh’in yalnızca primitives[0]’ını çiziyor. Bir mesh’te birden çok primitive olabilir; çoğu zaman her material için bir tane bulunur.',
  'mistake.first-primitive-only.fix': 'mesh.primitives üzerinde döngü kurun.',
  'mistake.first-primitive-only.tell': 'Çizilenler eksiksizdir; eksik parçaların material’ları çoğu zaman farklıdır.',
  'mistake.base-vertex-forgotten': 'Base vertex unutulmuş',
  'mistake.base-vertex-forgotten.cause':
    'Loader birkaç primitive’i tek vertex buffer’ına koyuyor, ama her birinin index’leri hâlâ 0’dan sayıyor.',
  'mistake.base-vertex-forgotten.fix':
    'Her index’e önceki vertex sayısını ekleyin ya da bunu çizim çağrısına base vertex olarak verin.',
  'mistake.base-vertex-forgotten.tell': 'İlk primitive doğrudur ve tüm kırıklar onun vertex’lerine bağlıdır.',
  'mistake.winding-reversed': 'Winding ters',
  'mistake.winding-reversed.cause':
    'Renderer, Direct3D’nin varsayılanı gibi saat yönünü ön yüz sayıyor ya da loader iki köşenin yerini değiştiriyor.',
  'mistake.winding-reversed.fix': 'Saat yönünün tersini ön yüz yapın.',
  'mistake.winding-reversed.tell': 'Culling kapalıyken model doğrudur ve aynalanmamıştır.',
  'mistake.skin-skipped': 'Skin uygulanmamış',
  'mistake.skin-skipped.cause': 'Loader skin’li mesh’i katı bir mesh gibi çiziyor; mesh bağlandığı hâlde kalıyor.',
  'mistake.skin-skipped.fix': 'Her vertex’i Σ ağırlık × world(joint) × inverseBind ile taşıyın.',
  'mistake.skin-skipped.tell': 'Şekil sağlamdır ve ne oynarsa oynasın bükülmez.',
  'mistake.skin-with-node': 'Skin’li mesh’in node’u da uygulanmış',
  'mistake.skin-with-node.cause': 'Joint’ler mesh’i zaten dünyaya taşıyor; loader bir de mesh’in node’uyla çarpıyor.',
  'mistake.skin-with-node.fix': 'Skin’li mesh’in node dönüşümünü yok sayın ya da tersiyle giderin.',
  'mistake.skin-with-node.tell': 'Poz doğrudur, ama bütünü dönmüş, kaymış ya da ölçeklenmiştir.',
  'mistake.inverse-bind-ignored': 'Inverse bind matrisleri yok sayılmış',
  'mistake.inverse-bind-ignored.cause':
    'Loader yalnızca joint’lerin dünya matrislerini kullanıyor; her joint’in ofseti iki kez uygulanıyor.',
  'mistake.inverse-bind-ignored.fix': 'Her joint için world(joint) × inverseBind kullanın.',
  'mistake.inverse-bind-ignored.tell':
    'Köke yakın parçalar yakında kalır; joint ne kadar uzaksa parçası o kadar uzağa savrulur.',
  'mistake.inverse-bind-transposed': 'Inverse bind matrisleri devrik',
  'mistake.inverse-bind-transposed.cause':
    'Loader her matrisi satır satır okuyor; bu, dönüşü tersine çeviriyor ve ötelemeyi yitiriyor.',
  'mistake.inverse-bind-transposed.fix': '16 sayıyı sütun sütun okuyun: öteleme 12, 13 ve 14’tedir.',
  'mistake.inverse-bind-transposed.tell': 'Birini yazdırın: öteleme son sütunda, son satır 0, 0, 0, 1 olmalıdır.',
  'mistake.inverse-bind-reversed': 'Inverse bind yanlış tarafta',
  'mistake.inverse-bind-reversed.cause': 'Loader inverseBind × world(joint) hesaplıyor.',
  'mistake.inverse-bind-reversed.fix': 'Sütun vektörleriyle doğrusu world(joint) × inverseBind.',
  'mistake.inverse-bind-reversed.tell': 'Mesh’in bağlandığı pozda doğrudur; joint’ler hareket edince bozulur.',
  'mistake.joints-as-nodes': 'JOINTS node sayılmış',
  'mistake.joints-as-nodes.cause': 'Loader, k joint’i için nodes[k] kullanıyor.',
  'mistake.joints-as-nodes.fix': 'nodes[skin.joints[k]] kullanın.',
  'mistake.joints-as-nodes.tell': '0 numaralı joint’inizin adını yazdırın: nodes[skin.joints[0]]’ın adı olmalıdır.',
  'mistake.joints-reordered': 'Joint’ler başka sırada',
  'mistake.joints-reordered.cause':
    'Loader joint’leri node’larına rastladıkça topluyor; oysa JOINTS, skin.joints sırasına göre sayar.',
  'mistake.joints-reordered.fix':
    'skin.joints sırasını koruyun ya da JOINTS ile inverse bind matrislerini de yeniden numaralayın.',
  'mistake.joints-reordered.tell': 'Joint’lerinizin adlarını skin.joints’tekilerle yan yana yazdırın.',
  'mistake.quaternion-order': 'Quaternion sırası',
  'mistake.quaternion-order.cause':
    'glTF x, y, z, w saklar; loader’ın matematik kütüphanesi ise glm::quat kurucusu gibi önce w’yi alıyor.',
  'mistake.quaternion-order.fix': 'Node’larda da animasyon anahtarlarında da dördüncü sayıyı w olarak verin.',
  'mistake.quaternion-order.tell': '0, 0, 0, 1 dönüşü hiçbir şey yapmamalıdır; burada yarım tur döndürür.',
  'mistake.parents-reversed': 'Alt × üst',
  'mistake.parents-reversed.cause': 'Loader bir node ile üst node’unu yanlış sırada çarpıyor.',
  'mistake.parents-reversed.fix': 'Sütun vektörleriyle world = parent × local.',
  'mistake.parents-reversed.tell': 'Üst ve alt node yalnızca öteliyorsa doğrudur.',
  'mistake.trs-order': 'T, R ve S yanlış sırada',
  'mistake.trs-order.cause': 'Loader node matrisini S × R × T olarak ya da başka bir sırayla kuruyor.',
  'mistake.trs-order.fix': 'Doğrusu T × R × S: önce ölçek, sonra dönüş, sonra öteleme.',
  'mistake.trs-order.tell': 'Üçünden yalnızca birini taşıyan node doğrudur.',
  'mistake.matrix-transposed': 'Node matrisi devrik',
  'mistake.matrix-transposed.cause':
    'Loader node.matrix’i satır satır okuyor; bu, dönüşü tersine çeviriyor ve ötelemeyi son satıra koyuyor.',
  'mistake.matrix-transposed.fix': '16 sayıyı sütun sütun okuyun: öteleme 12, 13 ve 14’tedir.',
  'mistake.matrix-transposed.tell':
    'Parçalar ters yöne döner; translation, rotation ve scale kullanan dosyalar doğrudur.',
  'mistake.matrix-ignored': 'Node matrisi yok sayılmış',
  'mistake.matrix-ignored.cause':
    'Loader yalnızca translation, rotation ve scale okuyor; oysa bazı node’larda bunların yerine matrix var.',
  'mistake.matrix-ignored.fix': 'node.matrix varsa onu kullanın.',
  'mistake.matrix-ignored.tell': 'Matrisli node’lar hiç dönmez, diğerleri doğrudur.',
  'mistake.trs-ignored': 'Translation, rotation ve scale yok sayılmış',
  'mistake.trs-ignored.cause':
    'Loader yalnızca node.matrix okuyor; oysa bu node’larda onun yerine translation, rotation ve scale var.',
  'mistake.trs-ignored.fix': 'Matris yoksa T × R × S hesaplayın.',
  'mistake.trs-ignored.tell': 'Node’larında matris olan dosyalar doğrudur.',
  'mistake.axes-z-up': 'Y ile Z yer değiştirmiş',
  'mistake.axes-z-up.cause': 'Loader sahneyi, yukarısı Y olduğu hâlde Z olan bir motora göre çeviriyor ya da tersi.',
  'mistake.axes-z-up.fix': 'glTF’de yukarı +Y’dir. Yalnızca motorunuzda farklıysa ve bir kez çevirin.',
  'mistake.axes-z-up.tell': 'Her model sırtüstü ya da yüzüstü yatar; bunun dışında sağlamdır.',
  'mistake.axes-mirrored': 'Sahne aynalanmış',
  'mistake.axes-mirrored.cause':
    'Loader sol elli bir motor için bir ekseni ters çeviriyor ya da değiştiriyor; gereksiz yere ya da winding’i çevirmeden.',
  'mistake.axes-mirrored.fix': 'glTF sağ ellidir. Aynalamanız gerekiyorsa bir kez aynalayın ve winding’i de çevirin.',
  'mistake.axes-mirrored.tell': 'Modeldeki yazılar ters okunur.',
  'mistake.axes-on-positions': 'Eksenler yalnızca konumlarda değişmiş',
  'mistake.axes-on-positions.cause':
    'Loader konumları başka eksenlere çeviriyor, normalleri ve node’ları olduğu gibi bırakıyor.',
  'mistake.axes-on-positions.fix': 'Her şeyi aynı biçimde, en iyisi sahne köklerinin üstünde tek matrisle çevirin.',
  'mistake.axes-on-positions.tell': 'Işık yanlış yönden gelir ve her parça olduğu yerde döner.',
  'mistake.axes-on-vertices': 'Eksenler vertex’lerde değişmiş, node’larda değil',
  'mistake.axes-on-vertices.cause':
    'Loader konum ve normalleri başka eksenlere çeviriyor, node ve joint’leri olduğu gibi bırakıyor.',
  'mistake.axes-on-vertices.fix': 'Her şeyi aynı biçimde, en iyisi sahne köklerinin üstünde tek matrisle çevirin.',
  'mistake.axes-on-vertices.tell': 'Işık doğrudur, ama her parça olduğu yerde döner.',
  'mistake.units': 'Yanlış birim',
  'mistake.units.cause': 'Loader santimetre ile metre arasında 100 ya da 0,01 ile ölçekliyor.',
  'mistake.units.fix': 'glTF’nin birimi metredir. Sahne köklerinin üstünde bir kez ölçekleyin.',
  'mistake.units.tell': 'Tüm sahnenin sınırlarını yazdırın: tam 100 kat farklıdır.',
  'mistake.mirror-ignored': 'Aynalanmış node’ların içi dışında',
  'mistake.mirror-ignored.cause':
    'Negatif ölçek altında ön yüz saat yönündedir; renderer ise her zamanki gibi culling yapıyor.',
  'mistake.mirror-ignored.fix': 'Dünya matrisinin determinantı negatifse ön yüzü ters çevirin.',
  'mistake.mirror-ignored.tell': 'Yalnızca aynalanmış kopyalar, örneğin bir çiftin tek tekerleği, ters görünür.',
  'mistake.normals-by-model-matrix': 'Normaller model matrisiyle',
  'mistake.normals-by-model-matrix.cause':
    'Shader normalleri konumlar gibi dönüştürüyor; bu, eşit olmayan ölçekte onları eğiyor.',
  'mistake.normals-by-model-matrix.fix': 'Dünya matrisinin ters devriğini kullanıp normalize edin.',
  'mistake.normals-by-model-matrix.tell': 'Yalnızca gerilmiş parçalar yanlış aydınlanır.',
  'mistake.normals-not-transformed': 'Normaller dönüştürülmemiş',
  'mistake.normals-not-transformed.cause': 'Node mesh’i döndürdüğü hâlde shader normalleri saklandığı gibi kullanıyor.',
  'mistake.normals-not-transformed.fix': 'Onları dünya matrisinin ters devriğiyle dönüştürün.',
  'mistake.normals-not-transformed.tell': 'Işık, üstüne boyanmış gibi her parçayla birlikte döner.',
  'mistake.uv-set-ignored': 'Yanlış UV kümesi',
  'mistake.uv-set-ignored.cause': 'Loader hep TEXCOORD_0 kullanıyor; oysa bu doku başka bir küme belirtiyor.',
  'mistake.uv-set-ignored.fix': 'Dokunun texCoord değerinin belirttiği kümeyi kullanın.',
  'mistake.uv-set-ignored.tell': 'Yalnızca texCoord değeri olan dokular yanlıştır.',
  'mistake.texture-transform-ignored': 'Doku dönüşümü yok sayılmış',
  'mistake.texture-transform-ignored.cause':
    'Loader’da, kuantize UV’lere gerçek ölçeğini de veren KHR_texture_transform yok.',
  'mistake.texture-transform-ignored.fix': 'UV’leri uzantının belirttiği gibi ölçekleyin, döndürün ve kaydırın.',
  'mistake.texture-transform-ignored.tell': 'Doku düz durur, ama boyutu yanlış ya da kaymıştır.',
  'mistake.last-index-buffer': 'Hepsine son index buffer’ı',
  'mistake.last-index-buffer.cause':
    'Loader her index buffer’ını yüklerken bağlıyor ve tüm primitive’leri son bağlananla çiziyor.',
  'mistake.last-index-buffer.fix':
    'Her primitive’in kendi index buffer’ını bağlayın ya da her birine bir vertex array object verin.',
  'mistake.last-index-buffer.tell': 'Son primitive doğrudur, diğerleri kırıktır.',
  'mistake.copied-into-floats': 'Renkler float’lara kopyalanmış',
  'mistake.copied-into-floats.cause':
    'Loader 8 ya da 16 bitlik renklerin baytlarını float’lara kopyalıyor; bu “x nan 0 0” diye yazdırılır.',
  'mistake.copied-into-floats.fix': 'Her tam sayıyı çevirip 255 ya da 65.535’e bölün.',
  'mistake.ancestors-left-out': 'İskeletin üstündeki node’lar atlanmış',
  'mistake.ancestors-left-out.cause':
    'Loader en üst joint’ten başlıyor; oysa üstündeki node’lar da iskeleti hareket ettirir.',
  'mistake.ancestors-left-out.fix': 'Joint’in dünya matrisini, her node gibi sahnenin kökünden hesaplayın.',
  'mistake.ancestors-left-out.tell': 'Poz doğrudur, ama skin’li mesh’ler katı olanların arasında yerinden kaymıştır.',
  'mistake.influences-dropped': 'Etkiler atılmış',
  'mistake.influences-dropped.cause': 'Renderer her vertex için yalnızca bir, iki ya da üç joint tutuyor.',
  'mistake.influences-dropped.fix': 'Dördünü de karıştırın ya da en azından en ağırlarını tutun.',
  'mistake.influences-dropped.tell': 'Uzuvlar yerindedir; yalnızca büküm yerleri kırışır.',
  'mistake.first-joint-set-only': 'Yalnızca JOINTS_0',
  'mistake.first-joint-set-only.cause':
    'Loader JOINTS_1 ve WEIGHTS_1’i yok sayıyor; kalan ağırlıkların toplamı 1 etmiyor.',
  'mistake.first-joint-set-only.fix': 'Tüm kümeleri toplayın ya da en ağır dördünü tutup yeniden normalize edin.',
  'mistake.first-joint-set-only.tell': 'Yalnızca dörtten fazla joint’i olan vertex’ler kayar.',
  'mistake.rest-pose-ignored': 'Varsayılan poz yok sayılmış',
  'mistake.rest-pose-ignored.cause': 'Loader joint matrislerini yalnızca animasyon oynarken hesaplıyor.',
  'mistake.rest-pose-ignored.fix': 'Bunları node’ların kendi dönüşümlerinden de hesaplayın.',
  'mistake.rest-pose-ignored.tell': 'Bir animasyon oynar oynamaz düzelir.',
  'mistake.default-weights-ignored': 'Varsayılan morph ağırlıkları yok sayılmış',
  'mistake.default-weights-ignored.cause': 'Loader her morph ağırlığını 0’dan başlatıyor.',
  'mistake.default-weights-ignored.fix': 'node.weights’ten, o yoksa mesh.weights’ten başlayın.',
  'mistake.default-weights-ignored.tell': 'Morph’lar animasyonla çalışır.',
  'mistake.morph-skipped': 'Morph hedefleri uygulanmamış',
  'mistake.morph-skipped.cause': 'Loader, ağırlıklar ne olursa olsun temel şekli çiziyor.',
  'mistake.morph-skipped.fix': 'Skin’den önce her attribute’a ağırlık × hedef ekleyin.',
  'mistake.morph-skipped.tell': 'Hiçbir ağırlık şekli değiştirmez.',
  'mistake.morph-absolute': 'Morph hedefleri konum sayılmış',
  'mistake.morph-absolute.cause': 'Loader her hedefe doğru geçiş yapıyor; oysa hedef, farkları içerir.',
  'mistake.morph-absolute.fix': 'temel + Σ ağırlık × hedef hesaplayın.',
  'mistake.morph-absolute.tell': 'Ağırlık 1’e yaklaştıkça mesh orijinine doğru büzülür.',
  'mistake.morph-normals-skipped': 'Normallere morph uygulanmamış',
  'mistake.morph-normals-skipped.cause': 'Loader yalnızca konumlara morph uyguluyor; yeni şekil eski ışığı taşıyor.',
  'mistake.morph-normals-skipped.fix': 'NORMAL ve TANGENT’a da morph uygulayıp normalize edin.',
  'mistake.morph-normals-skipped.tell': 'Tüm ağırlıklar 0 iken ışık doğrudur.',
  'mistake.morph-reindexed': 'Temel yeniden sıralanmış, hedefler değil',
  'mistake.morph-reindexed.cause': 'Loader temel vertex’leri yeniden sıralıyor; farklar başka vertex’lere düşüyor.',
  'mistake.morph-reindexed.fix': 'Her morph hedefini temelle birlikte sıralayın.',
  'mistake.morph-reindexed.tell': 'Tüm ağırlıklar 0 iken mesh doğrudur; biri arttıkça dikenlenir.',
  'mistake.long-way-round': 'Dönüşler uzun yoldan',
  'mistake.long-way-round.cause': 'q ile −q aynı dönüştür; loader hangisi saklanmışsa ona doğru geçiş yapıyor.',
  'mistake.long-way-round.fix': 'İkisinin iç çarpımı negatifse ikinci anahtarın işaretini çevirin.',
  'mistake.long-way-round.tell': 'Her anahtar doğrudur; bir joint ikisinin arasında bir an fırıldak gibi döner.',
  'mistake.spline-as-linear': 'CUBICSPLINE, LINEAR sayılmış',
  'mistake.spline-as-linear.cause':
    'Bir CUBICSPLINE anahtarında üç değer vardır: tanjant, değer ve bir tanjant daha. Loader tek değer bekliyor.',
  'mistake.spline-as-linear.fix': 'sampler.interpolation değerine göre dallanıp Hermite eğrisini hesaplayın.',
  'mistake.spline-as-linear.tell': 'Sampler’ın çıktısında girdisinin üç katı satır vardır.',
  'mistake.step-as-linear': 'STEP, LINEAR sayılmış',
  'mistake.step-as-linear.cause': 'Loader, sıçraması gereken anahtarlar arasında geçiş yapıyor.',
  'mistake.step-as-linear.fix': 'STEP’te her anahtarı bir sonrakine kadar tutun.',
  'mistake.step-as-linear.tell': 'Her anahtar doğrudur; aralarında nesneler kayar.',
  'mistake.animation-composed': 'Animasyon dinlenme pozunun üstüne',
  'mistake.animation-composed.cause': 'Loader node’un kendi dönüşümünü örneklenenle çarpıyor.',
  'mistake.animation-composed.fix': 'Örneklenen öteleme, dönüş ya da ölçek node’unkinin yerine geçer.',
  'mistake.animation-composed.tell': 'Dinlenirken doğrudur; animasyon başlar başlamaz sıçrar.',
  'mistake.count-as-floats': 'Count, float sayısı sanılmış',
  'mistake.count-as-floats.cause': 'Loader count kadar float kopyalıyor; bu, konumların yalnızca ilk üçte biridir.',
  'mistake.count-as-floats.fix': 'accessor.count satır sayısıdır: VEC3’ün her satırında üç float vardır.',
  'mistake.transform-skipped.tell': 'Her parça sağlamdır ve hepsi orijindedir.',
  'mistake.mode-ignored.tell': 'Noktalarla çizilince doğrudur ve primitive.mode 4 değildir.',
  'mistake.indices-ignored.tell': 'Noktalarla çizilince doğrudur ve çizim çağrınızda index yoktur.',
  'mistake.indices-assumed.tell': 'Çizim çağrınızda sayı 0’dır ya da loader accessors[-1]’i okur.',
};
