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
};
